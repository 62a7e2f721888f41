# Writes the compressed man pages into the current folder. CLI is the program, which describes its own commands.

execute_process(COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C LANGUAGE=en ${CLI} --man-sections
    OUTPUT_VARIABLE COMMANDS OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
foreach(page linkwright.1 linkwright-cli.1)
    configure_file(${CMAKE_CURRENT_LIST_DIR}/${page}.in ${page} @ONLY)
    execute_process(COMMAND gzip -9 --no-name --force ${page} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
