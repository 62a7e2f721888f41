# The manual is built in as :/manual, laid out as in the repository so that its links hold.

set(root ${PROJECT_SOURCE_DIR})
file(GLOB pages CONFIGURE_DEPENDS ${root}/*.md ${root}/docs/*.md ${root}/docs/images/*.png ${root}/translations/*.md)
linkwright_resources(manual_pages)
qt_add_resources(manual_pages manual PREFIX /manual BASE ${root} FILES ${pages} ${root}/LICENSE)

linkwright_library(manual WIDGETS LINKS manual_pages widgets)
