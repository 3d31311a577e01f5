option(TORCHKILN_PRECOMPILE "Precompile Qt's headers, which clang-tidy cannot read" OFF)
option(TORCHKILN_UNITY "Compile the sources of each directory as one unit" ON)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT TORCHKILN_PRECOMPILE)
    # With a base folder, one clone is served by what another compiled.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
    list(PREPEND CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR})
endif()

# Most of a file's compile time goes on Qt's headers. Private names must therefore differ within a directory.
function(torchkiln_unite target)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH directory)
        cmake_path(GET directory FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP "${group}")
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# The settings that all of our targets share. HEADERS are worth precompiling.
function(torchkiln_target target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" HEADERS)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${target} PRIVATE
        QT_RESTRICTED_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers)
    if(TORCHKILN_UNITY)
        torchkiln_unite(${target})
    endif()
    if(TORCHKILN_PRECOMPILE AND arg_HEADERS)
        target_precompile_headers(${target} PRIVATE ${arg_HEADERS})
    endif()
endfunction()

# Builds the files under resources/ that match the patterns into the target, under :/torchkiln/.
function(torchkiln_resources target)
    set(base ${PROJECT_SOURCE_DIR}/resources)
    list(TRANSFORM ARGN PREPEND ${base}/ OUTPUT_VARIABLE patterns)
    file(GLOB files CONFIGURE_DEPENDS ${patterns})
    qt_add_resources(${target} ${target}_resources PREFIX /torchkiln BASE ${base} FILES ${files})
endfunction()
