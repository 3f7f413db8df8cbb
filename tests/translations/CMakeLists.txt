add_executable(lesson-texts lesson_texts.cpp)
target_link_libraries(lesson-texts PRIVATE engine)
set_target_properties(lesson-texts PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
compile_as_tests(lesson-texts)

set(script ${CMAKE_CURRENT_SOURCE_DIR}/texts $<TARGET_FILE:Qt6::lupdate> $<TARGET_FILE:lesson-texts>)
add_custom_target(translate COMMAND ${script} update DEPENDS lesson-texts)
add_test(NAME translations COMMAND ${script} check)
