linkwright_program(linkwright-cli LINKS handover report resources rules_java)
