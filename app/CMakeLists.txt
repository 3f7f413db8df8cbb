sources_in(sources cli)
if(NOT SHUFFLESCOPE_HADOOP)
  list(FILTER sources EXCLUDE REGEX "/cli/hadoop.cpp$")
endif()
add_executable(shufflescope-cli ${sources})
use_folders(shufflescope-cli PRIVATE app/cli)
compile_by_folder(shufflescope-cli)
# CLI11 is slow to compile, and only this file needs it.
set_source_files_properties(cli/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_options(shufflescope-cli PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(shufflescope-cli
  PRIVATE engine-compare engine-recording engine-teach $<TARGET_NAME_IF_EXISTS:engine-hadoop> CLI11::CLI11)
target_compile_definitions(shufflescope-cli PRIVATE SHUFFLESCOPE_VERSION="${PROJECT_VERSION}")

add_executable(shufflescope window/main.cpp)
target_link_libraries(shufflescope PRIVATE ui)
target_compile_definitions(shufflescope PRIVATE SHUFFLESCOPE_VERSION="${PROJECT_VERSION}")
