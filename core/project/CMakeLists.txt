linkwright_library(project
    SOURCES
        database.cpp decision_edits.cpp edit.cpp history.cpp inputs.cpp project.cpp project_file.cpp project_state.cpp
        run_wording.cpp schema.cpp settings.cpp wording.cpp constraints/child_check.cpp constraints/child_feed_check.cpp
        constraints/compiled_texts.cpp constraints/feed_check.cpp constraints/finding_verdicts.cpp
        constraints/java_child.cpp constraints/live_check.cpp constraints/own_finding.cpp constraints/record_labels.cpp
        constraints/record_source.cpp constraints/rule_fingerprint.cpp constraints/rules_import.cpp
        constraints/rules_run.cpp constraints/rules_setup.cpp graphs/direction_guess.cpp graphs/file_roles.cpp
        graphs/labelling.cpp graphs/pin_decisions.cpp graphs/trace_run.cpp requirements/batch_run.cpp
        requirements/cluster_list.cpp requirements/exports.cpp requirements/id_changes.cpp requirements/import_plan.cpp
        requirements/import_preparation.cpp requirements/item_edits.cpp requirements/item_import.cpp
        requirements/item_store.cpp requirements/judged_wordings.cpp requirements/link_choice.cpp
        requirements/link_decision.cpp requirements/link_edits.cpp requirements/link_import.cpp
        requirements/link_wording.cpp requirements/mappings.cpp requirements/moved_findings.cpp
        requirements/neighbourhood.cpp requirements/review.cpp requirements/similarity_run.cpp
        requirements/spark_candidates.cpp requirements/withheld_words.cpp rf2/release_wording.cpp
    LINKS blocks constraints_live graphs_formats requirements requirements_formats
    PRIVATE_LINKS io rf2 shipped_rules Qt6::Sql)

add_subdirectory(records)
add_subdirectory(revisions)
add_subdirectory(rf2)
add_subdirectory(handover)
add_subdirectory(report)
