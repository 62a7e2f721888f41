linkwright_program(linkwright-cli
    SOURCES
        completion.cpp man_page.cpp method_options.cpp options.cpp
        check.cpp check_inputs.cpp check_online.cpp command.cpp command_line.cpp compare.cpp console.cpp convert.cpp
        graph_options.cpp main.cpp perturb.cpp publish.cpp reconcile.cpp release_options.cpp similar.cpp simrank.cpp
        serve.cpp sweep.cpp trace.cpp
        import.cpp merge.cpp pack.cpp project_change.cpp report.cpp unpack.cpp
        cross.cpp item_records.cpp worker.cpp
    LINKS
        constraints_java constraints_live handover io project project_records project_rf2 report requirements_formats
        resources)
