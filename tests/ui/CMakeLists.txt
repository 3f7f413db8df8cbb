find_package(Qt6 REQUIRED COMPONENTS Test)
add_executable(ui_tests
  compare_test.cpp
  classroom_test.cpp
  debugging_test.cpp
  editing_test.cpp
  files_test.cpp
  hadoop_test.cpp
  import_test.cpp
  playback_test.cpp
  random_actions_test.cpp
  window_fixture.cpp
)
compile_as_tests(ui_tests)
target_link_libraries(ui_tests PRIVATE ui Qt6::Test GTest::gmock)
set_target_properties(ui_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_test(NAME ui COMMAND ui_tests --gtest_brief=1 --gtest_filter=-RandomUser.*)
add_test(NAME ui-random COMMAND ui_tests --gtest_brief=1 --gtest_filter=RandomUser.*)
set_tests_properties(ui ui-random PROPERTIES TIMEOUT 900)
