sources_in(sources cli)
add_executable(shufflescope-cli ${sources})
target_link_libraries(shufflescope-cli PRIVATE engine CLI11::CLI11)
target_compile_definitions(shufflescope-cli PRIVATE SHUFFLESCOPE_VERSION="${PROJECT_VERSION}")

add_executable(shufflescope window/main.cpp)
target_link_libraries(shufflescope PRIVATE ui)
target_compile_definitions(shufflescope PRIVATE SHUFFLESCOPE_VERSION="${PROJECT_VERSION}")
