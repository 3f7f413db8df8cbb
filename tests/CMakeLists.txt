find_package(GTest REQUIRED)

# Tests spend their time compiling, not running: they are not optimised, and a folder's files share one
# translation unit. So names local to a file must differ within its folder.
function(compile_as_tests target)
  target_compile_options(${target} PRIVATE -O0)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

add_library(test_support STATIC
  support/jobs.cpp
  support/scratch_folder.cpp
)
target_link_libraries(test_support PUBLIC engine GTest::gmock)
compile_as_tests(test_support)

# An object of the program itself is linked in preference to the engine's.
add_library(plain_threads OBJECT support/plain_threads.cpp)
target_link_libraries(plain_threads PRIVATE engine)
compile_as_tests(plain_threads)

# The model sorts some large inputs, which takes too long without optimisation.
add_library(test_model STATIC
  support/model.cpp
  support/random_job.cpp
)
target_link_libraries(test_model PUBLIC engine)
compile_as_tests(test_model)
target_compile_options(test_model PRIVATE -O1)

add_custom_target(engine-and-cli-tests)

# add_test_program(FOLDER FILES...) makes the program and the test that are named after the folder.
function(add_test_program folder)
  string(REPLACE "/" "-" name ${folder})
  list(TRANSFORM ARGN PREPEND ${folder}/)
  add_executable(${name}-tests ${ARGN})
  target_link_libraries(${name}-tests PRIVATE test_support test_model GTest::gtest_main)
  set_target_properties(${name}-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  compile_as_tests(${name}-tests)
  if(SHUFFLESCOPE_PLAIN_THREADS)
    target_link_libraries(${name}-tests PRIVATE plain_threads)
  endif()
  add_dependencies(engine-and-cli-tests ${name}-tests)
  add_test(NAME ${name} COMMAND ${name}-tests --gtest_brief=1)
endfunction()

add_test_program(engine/compare difference_test.cpp)
add_test_program(engine/data value_test.cpp)
add_test_program(engine/findings checked.cpp comparator_test.cpp grouping_test.cpp large_input_test.cpp
  partitioner_test.cpp ties_test.cpp)
add_test_program(engine/hadoop project_test.cpp)
add_test_program(engine/input bad_lines_test.cpp corpus_test.cpp formats_test.cpp fuzz_target.cpp limits_test.cpp
                 saved_files_test.cpp)
target_compile_definitions(engine-input-tests PRIVATE INPUT_CORPUS="${CMAKE_CURRENT_SOURCE_DIR}/engine/input/corpus")
add_test_program(engine/java corpus_test.cpp fuzz_target.cpp guards_test.cpp hooks_test.cpp java_fixture.cpp
                 pasted_test.cpp printed_cases.cpp printing_test.cpp recorded_test.cpp)
target_compile_definitions(engine-java-tests PRIVATE JAVA_TEST_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/engine/java")
add_test_program(engine/job job_file_test.cpp)
add_test_program(engine/output export_test.cpp line_format_test.cpp)
add_test_program(engine/stages java_stages_test.cpp model_test.cpp partition_test.cpp)
add_test_program(engine/teach lesson_file_test.cpp shipped_lessons_test.cpp)
add_test_program(engine/trace debugger_test.cpp reuse_test.cpp timeline_test.cpp)
add_test_program(cli command.cpp docs_test.cpp conformance_test.cpp diff_test.cpp exit_status_test.cpp interruption_test.cpp
                 memory_cap_test.cpp sort_rows_test.cpp)
add_dependencies(cli-tests shufflescope-cli)
target_link_libraries(cli-tests PRIVATE ZLIB::ZLIB)
target_compile_definitions(cli-tests PRIVATE
  PROJECT_FOLDER="${PROJECT_SOURCE_DIR}"
  CLI_PROGRAM="$<TARGET_FILE:shufflescope-cli>"
  CONFORMANCE_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/conformance")

add_subdirectory(bench)
add_subdirectory(hadoop)
add_subdirectory(translations)
add_subdirectory(ui)
