find_package(GTest REQUIRED)

# Tests may look inside any layer.
add_library(engine INTERFACE)
target_include_directories(engine INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(engine INTERFACE engine-compare engine-hadoop engine-recording engine-stages engine-teach)

# Tests spend their time compiling, not running: they are not optimised, and each program is one translation unit.
function(compile_as_tests target)
  target_compile_options(${target} PRIVATE -O0)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

add_library(test_support STATIC
  support/jobs.cpp
  support/scratch_folder.cpp
)
target_link_libraries(test_support PUBLIC engine GTest::gmock)
target_compile_definitions(test_support PUBLIC RELEASED_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/released")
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

add_custom_target(engine-tests)

# add_test_program(FOLDER) makes the program and the test that are named after the folder.
function(add_test_program folder)
  string(REPLACE "/" "-" name ${folder})
  sources_in(sources ${folder})
  add_executable(${name}-tests ${sources})
  target_link_libraries(${name}-tests PRIVATE test_support test_model GTest::gtest_main)
  set_target_properties(${name}-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  compile_as_tests(${name}-tests)
  if(SHUFFLESCOPE_PLAIN_THREADS)
    target_link_libraries(${name}-tests PRIVATE plain_threads)
  endif()
  if(name MATCHES "^engine")
    add_dependencies(engine-tests ${name}-tests)
  endif()
  add_test(NAME ${name} COMMAND ${name}-tests --gtest_brief=1)
endfunction()

add_test_program(engine/compare)
add_test_program(engine/data)
add_test_program(engine/findings)
add_test_program(engine/hadoop)
add_test_program(engine/input)
target_compile_definitions(engine-input-tests PRIVATE INPUT_CORPUS="${CMAKE_CURRENT_SOURCE_DIR}/engine/input/corpus")
add_test_program(engine/java)
target_compile_definitions(engine-java-tests PRIVATE JAVA_TEST_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/engine/java")
add_test_program(engine/job)
add_test_program(engine/output)
add_test_program(engine/recording)
target_link_libraries(engine-recording-tests PRIVATE recording_format)
target_compile_definitions(engine-recording-tests PRIVATE
  RECORDING_CORPUS="${CMAKE_CURRENT_SOURCE_DIR}/engine/recording/corpus")
add_test_program(engine/stages)
add_test_program(engine/teach)
add_test_program(engine/trace)
add_test_program(cli)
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
