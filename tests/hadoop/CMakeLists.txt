# These need a JDK and Hadoop, so ./dev test-hadoop runs them, and CTest does not.
sources_in(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_executable(hadoop-tests ${sources} ../cli/command.cpp ../engine/hadoop/reading_cases.cpp)
target_link_libraries(hadoop-tests PRIVATE test_support test_model GTest::gtest_main)
set_target_properties(hadoop-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
compile_as_tests(hadoop-tests)
add_dependencies(hadoop-tests shufflescope-cli)
target_compile_definitions(hadoop-tests PRIVATE
  PROJECT_FOLDER="${PROJECT_SOURCE_DIR}"
  CLI_PROGRAM="$<TARGET_FILE:shufflescope-cli>"
  CONFORMANCE_FOLDER="${PROJECT_SOURCE_DIR}/tests/conformance")
