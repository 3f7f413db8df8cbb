# The code for the format of recordings is made from its schema. `./dev lint` builds only this target.
find_program(FLATC flatc REQUIRED)
find_path(FLATBUFFERS_INCLUDE flatbuffers/flatbuffers.h REQUIRED)
set(schema ${CMAKE_CURRENT_SOURCE_DIR}/recording.fbs)
set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
add_custom_command(OUTPUT ${generated}/recording_generated.h
  COMMAND ${FLATC} --cpp --scoped-enums -o ${generated} ${schema}
  DEPENDS ${schema})
add_custom_target(recording-header DEPENDS ${generated}/recording_generated.h)

add_library(recording_format INTERFACE)
add_dependencies(recording_format recording-header)
target_include_directories(recording_format SYSTEM INTERFACE ${generated} ${FLATBUFFERS_INCLUDE})
