linkwright_program(linkwright-cli
    SOURCES command.cpp command_line.cpp console.cpp convert.cpp main.cpp similar.cpp
    LINKS io project requirements_formats)
