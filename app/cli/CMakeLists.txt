linkwright_program(linkwright-cli LINKS
        rules_java rules_live handover io report requirements_formats resources)
