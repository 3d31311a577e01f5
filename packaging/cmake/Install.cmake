# What is installed beside the programs. Man pages and completion are made from the programs' --help.
find_program(TORCHKILN_PYTHON python3 HINTS /usr/bin REQUIRED)

set(app_id org.torchkiln.TorchKiln)
set(manuals ${PROJECT_BINARY_DIR}/manuals)
file(GLOB manual_writers CONFIGURE_DEPENDS packaging/manuals/*.py)
add_custom_command(OUTPUT ${manuals}/man/man1/torchkiln-cli.1
    COMMAND ${TORCHKILN_PYTHON} -B ${PROJECT_SOURCE_DIR}/packaging/manuals/write_manuals.py
            $<TARGET_FILE:torchkiln> $<TARGET_FILE:torchkiln-cli> ${PROJECT_VERSION} ${manuals}
    DEPENDS torchkiln torchkiln-cli ${manual_writers}
    COMMENT "Writing man pages and completion" VERBATIM)
add_custom_target(installable ALL DEPENDS ${manuals}/man/man1/torchkiln-cli.1)

set(share ${CMAKE_INSTALL_DATADIR})
install(DIRECTORY ${manuals}/man/ TYPE MAN)
install(DIRECTORY ${manuals}/bash-completion ${manuals}/fish ${manuals}/zsh TYPE DATA)
install(FILES packaging/desktop/${app_id}.desktop DESTINATION ${share}/applications)
install(FILES packaging/desktop/${app_id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES packaging/desktop/${app_id}.xml DESTINATION ${share}/mime/packages)
install(FILES resources/icons/torchkiln.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${app_id}.svg)
install(FILES resources/icons/torchkiln.png DESTINATION ${share}/icons/hicolor/256x256/apps RENAME ${app_id}.png)
install(FILES README.md packaging/copyright DESTINATION ${share}/doc/torchkiln)
install(DIRECTORY docs DESTINATION ${share}/doc/torchkiln)
