linkwright_program(linkwright-cli
    SOURCES command.cpp command_line.cpp console.cpp convert.cpp main.cpp similar.cpp
        compare.cpp publish.cpp reconcile.cpp release_options.cpp        check.cpp check_inputs.cpp check_online.cpp        graph_options.cpp perturb.cpp simrank.cpp sweep.cpp trace.cpp    LINKS io project requirements_formats project_rf2 resources
        constraints_java constraints_live resources)
