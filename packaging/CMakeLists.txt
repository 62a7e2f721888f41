# What `cmake --install` installs, and the Debian package that CPack makes of it.

include(GNUInstallDirs)
set(id org.linkwright.Linkwright)
set(data ${CMAKE_INSTALL_DATADIR})
set(root ${PROJECT_SOURCE_DIR})

add_custom_command(OUTPUT linkwright.1.gz linkwright-cli.1.gz
    COMMAND ${CMAKE_COMMAND} -DCLI=$<TARGET_FILE:linkwright-cli> -DVERSION=${PROJECT_VERSION}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/man/Write.cmake
    DEPENDS linkwright-cli man/Write.cmake man/linkwright.1.in man/linkwright-cli.1.in)
add_custom_target(installable ALL DEPENDS linkwright linkwright-service linkwright.1.gz linkwright-cli.1.gz)

install(TARGETS linkwright linkwright-cli)
install(DIRECTORY ${root}/samples DESTINATION ${data}/linkwright PATTERN .* EXCLUDE PATTERN __pycache__ EXCLUDE)
install(FILES ${root}/app/spark/linkwright_job.py DESTINATION ${data}/linkwright/spark)
install(DIRECTORY ${root}/docs DESTINATION ${data}/doc/linkwright)
install(FILES ${root}/README.md ${root}/CHANGELOG.md ${root}/CONTRIBUTING.md ${root}/LICENSE copyright
    DESTINATION ${data}/doc/linkwright)
install(FILES ${root}/translations/README.md DESTINATION ${data}/doc/linkwright/translations)
install(FILES ${root}/resources/icons/linkwright.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES ${id}.desktop DESTINATION ${data}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${id}.xml DESTINATION ${data}/mime/packages)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/linkwright.1.gz ${CMAKE_CURRENT_BINARY_DIR}/linkwright-cli.1.gz
    DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES completion/linkwright-cli.bash DESTINATION ${data}/bash-completion/completions RENAME linkwright-cli)
install(FILES completion/linkwright-cli.fish DESTINATION ${data}/fish/vendor_completions.d)
# Debian's zsh looks in site-functions only under /usr/local.
install(CODE "
    set(folder site-functions)
    if(CMAKE_INSTALL_PREFIX MATCHES [[/usr/?$]])
        set(folder vendor-completions)
    endif()
    file(INSTALL [[${CMAKE_CURRENT_SOURCE_DIR}/completion/_linkwright-cli]]
        DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${data}/zsh/\${folder}\")")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME linkwright)
set(CPACK_PACKAGE_CONTACT "The Linkwright developers")
set(CPACK_PACKAGE_DESCRIPTION "Linkwright finds duplicate requirements, reconciles SNOMED CT releases,
checks records against rules and links two versions of a graph. Engines
propose, the analyst decides, and decisions steer the next run.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
# dpkg-shlibdeps finds the libraries, but not the plugins and texts that Qt loads at run time.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, qt6-translations-l10n, qt6-svg-plugins | libqt6svg6 (<< 6.5)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jre-headless")
include(CPack)
