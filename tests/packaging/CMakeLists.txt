foreach(name desktop manuals completion prefix deb portable)
    add_test(NAME Packaging.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${PROJECT_BINARY_DIR})
    set_tests_properties(Packaging.${name} PROPERTIES LABELS packaging TIMEOUT 600)
endforeach()
