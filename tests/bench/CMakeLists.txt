add_executable(window-bench window_bench.cpp)
target_link_libraries(window-bench PRIVATE ui engine)
set_target_properties(window-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
compile_as_tests(window-bench)
