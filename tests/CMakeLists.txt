# The preset `fuzz` builds nothing else. Its compiler's options are in CMakePresets.json.
if(TORCHKILN_FUZZ)
    add_executable(fuzzer fuzz/harnesses.cpp fuzz/libfuzzer.cpp fuzz/mutator.cpp)
    torchkiln_target(fuzzer)
    target_link_libraries(fuzzer PRIVATE torchkiln-core -fsanitize=fuzzer)
    return()
endif()

find_package(GTest REQUIRED CONFIG)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)

set(test_headers <gmock/gmock.h> <QDir> <QJsonObject> <QProcess> <tl/expected.hpp>)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(test-support STATIC ${support})
torchkiln_target(test-support HEADERS ${test_headers})
target_link_libraries(test-support PUBLIC torchkiln-core GTest::gmock Qt6::Test)
target_compile_definitions(test-support PRIVATE
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" DEPS_DIR="${TORCHKILN_DEPS}" CLI_PROGRAM="$<TARGET_FILE:torchkiln-cli>")
add_dependencies(test-support torchkiln-cli)

# One program for the tests in these folders. Each test runs in a process of its own.
function(add_test_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LIBRARIES;HEADERS")
    list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
    file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS})
    add_executable(${name} ${sources})
    torchkiln_target(${name} HEADERS ${test_headers} ${arg_HEADERS})
    target_link_libraries(${name} PRIVATE test-support ${arg_LIBRARIES})
    # Tests wait on other programs; optimising them would only slow the build.
    target_compile_options(${name} PRIVATE -O0)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

# The labels `unit` and `ui` are the quick tests, which need nothing that bootstrap downloads.
function(discover_tests program label filter)
    gtest_discover_tests(${program} TEST_FILTER ${filter} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
        PROPERTIES TIMEOUT 600 LABELS ${label})
endfunction()

function(add_script_test name label script)
    add_test(NAME ${name} COMMAND /usr/bin/python3 ${PROJECT_SOURCE_DIR}/${script} ${ARGN})
    set_tests_properties(${name} PROPERTIES LABELS ${label} ENVIRONMENT TORCHKILN_DEPS=${TORCHKILN_DEPS} TIMEOUT 600)
endfunction()

add_test_program(endtoend-tests FOLDERS endtoend)
target_sources(endtoend-tests PRIVATE core/main.cpp fuzz/fuzz_test.cpp fuzz/harnesses.cpp fuzz/mutator.cpp)
discover_tests(endtoend-tests endtoend *)

add_test_program(ui-tests FOLDERS ui LIBRARIES torchkiln-ui HEADERS <QFutureWatcher> <QTest> <QWizard> <QtConcurrentRun>)
set(ui_tests_that_build Building.*:Governing.*:Tour.*:Targets.OverSsh*:Verifying.TheResult*:Verifying.APython*:SessionsWindow.AnEarlier*)
discover_tests(ui-tests endtoend ${ui_tests_that_build})
discover_tests(ui-tests ui -${ui_tests_that_build})
add_test(NAME Tour.InChinese COMMAND ui-tests --gtest_filter=Tour.*)
set_tests_properties(Tour.InChinese PROPERTIES ENVIRONMENT TORCHKILN_LANGUAGE=zh_CN LABELS endtoend TIMEOUT 600)

add_test_program(core-tests FOLDERS core)
discover_tests(core-tests unit *)

add_script_test(Golden.Interface unit tests/golden/golden.py $<TARGET_FILE:torchkiln-cli> check interface)
add_script_test(Golden.Scenarios unit tests/golden/golden.py $<TARGET_FILE:torchkiln-cli> check scenarios)
add_script_test(Golden.RunDirectory endtoend tests/golden/golden.py $<TARGET_FILE:torchkiln-cli> check run-directory)
add_script_test(Layout.IncludesFollowTheDocumentedOrder unit tests/include_order.py)
add_script_test(Translations.AreComplete unit packaging/translations.py check)
add_script_test(Manual.ListsEveryKindOfFailure unit packaging/failure_kinds.py check)

add_custom_target(quick-tests DEPENDS core-tests ui-tests)

add_executable(benchmark benchmarks/benchmark.cpp)
torchkiln_target(benchmark)
target_link_libraries(benchmark PRIVATE torchkiln-core)
add_executable(window-benchmark benchmarks/window/window.cpp)
torchkiln_target(window-benchmark)
target_link_libraries(window-benchmark PRIVATE torchkiln-ui)
set_target_properties(benchmark window-benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
