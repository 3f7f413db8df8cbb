include(GNUInstallDirs)
set(id org.shufflescope.Shufflescope)
set(docs ${CMAKE_INSTALL_DATADIR}/doc/shufflescope)
# A .deb must name a maintainer, and the project has no address. Whoever publishes one sets this.
set(CPACK_PACKAGE_CONTACT "The Shufflescope authors <shufflescope@example.org>" CACHE STRING "The .deb's maintainer")

function(install_compressed file destination)
  get_filename_component(name ${file} NAME)
  set(packed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  execute_process(COMMAND gzip -9nc ${file} OUTPUT_FILE ${packed} COMMAND_ERROR_IS_FATAL ANY)
  install(FILES ${packed} DESTINATION ${destination})
endfunction()

install(TARGETS shufflescope shufflescope-cli)
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${docs})
install(DIRECTORY ../docs DESTINATION ${docs})
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  install(FILES ../LICENSE DESTINATION ${docs})
  return()
endif()

install(FILES ${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ../resources/icons/shufflescope.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
foreach(program shufflescope shufflescope-cli)
  install_compressed(${CMAKE_CURRENT_SOURCE_DIR}/${program}.1 ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME ${program})
endforeach()

# Debian's form indents the licence, and marks its empty lines with a dot.
file(READ ../LICENSE licence)
string(REGEX REPLACE ".*\n(Permission.*)\n" " \\1" licence "${licence}")
string(REPLACE "\n\n" "\n.\n" licence "${licence}")
string(REPLACE "\n" "\n " licence "${licence}")
configure_file(copyright copyright @ONLY)
configure_file(changelog changelog @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright DESTINATION ${docs})
install_compressed(${CMAKE_CURRENT_BINARY_DIR}/changelog ${docs})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME shufflescope)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "step-by-step viewer and debugger for MapReduce jobs")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Shufflescope runs a MapReduce job on a file as Hadoop would, and shows each
record going through map, partition, sort, group and reduce. It teaches
secondary sort, finds faults in comparators and partitioners, and sorts
large files quickly.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded by name, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-inter, fonts-jetbrains-mono")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-wqy-microhei, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS default-jdk-headless)
include(CPack)
