linkwright_library(constraints
    SOURCES check.cpp explanation.cpp options.cpp record.cpp result.cpp rule.cpp
        engine/evaluation.cpp engine/full_checker.cpp engine/incremental_checker.cpp engine/intake.cpp
        engine/join_index.cpp engine/ledger.cpp engine/links.cpp engine/members.cpp engine/rule_run.cpp
        engine/windows.cpp
        language/builtins.cpp language/evaluator.cpp language/expression.cpp language/inliner.cpp language/names.cpp
        language/parser.cpp language/text_builtins.cpp language/tokens.cpp language/value.cpp
        plan/description.cpp plan/guards.cpp plan/joins.cpp plan/program.cpp plan/rule_plan.cpp
    LINKS base
    PRIVATE_LINKS io)

add_subdirectory(formats)
add_subdirectory(java)
add_subdirectory(live)
