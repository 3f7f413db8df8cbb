cmake_minimum_required(VERSION 3.22)
project(Shufflescope VERSION 0.1.0 LANGUAGES CXX)

option(SHUFFLESCOPE_WERROR "Treat compiler warnings as errors" OFF)
option(SHUFFLESCOPE_PLAIN_THREADS "Use plain threads in place of oneTBB, for ThreadSanitizer" OFF)
option(SHUFFLESCOPE_HADOOP "Build the parts that start Java and Hadoop" ON)
option(BUILD_TESTING "Build the tests" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

find_program(CCACHE ccache)
if(CCACHE)
  # The setting lets ccache work with precompiled headers.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

# No fused multiply-add: doubles must round as Java's do on every processor.
add_compile_options(-Wall -Wextra -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
                    -ffp-contract=off -fno-semantic-interposition $<$<BOOL:${SHUFFLESCOPE_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # GCC 12 reports "a" + std::string as an overlapping copy.
endif()
add_compile_definitions(QT_NO_KEYWORDS SHUFFLESCOPE_HADOOP=$<BOOL:${SHUFFLESCOPE_HADOOP}>)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Charts Svg LinguistTools)
find_package(TBB REQUIRED)
find_package(fmt REQUIRED)
find_package(FastFloat REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(CLI11 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(BZip2 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(RE2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(HIGHWAY REQUIRED IMPORTED_TARGET libhwy-contrib libhwy)

# sources_in(VARIABLE FOLDERS...) lists the C++ files in these folders and below them.
function(sources_in variable)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# use_folders(TARGET SCOPE FOLDERS...) lets a target include these folders, and no others, by their path from the
# top. So an include from a layer that the target does not link fails to compile.
function(use_folders target scope)
  set(root ${PROJECT_BINARY_DIR}/layers/${target})
  foreach(folder ${ARGN})
    get_filename_component(parent ${root}/${folder} DIRECTORY)
    file(MAKE_DIRECTORY ${parent})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${root}/${folder} SYMBOLIC)
  endforeach()
  target_include_directories(${target} ${scope} ${root})
endfunction()

# Most of the time of compiling a file goes on library headers, so the files of a folder share one translation
# unit. Names local to a file must therefore differ within its folder.
function(compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    get_filename_component(folder ${source} DIRECTORY)
    get_filename_component(folder ${folder} NAME)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
  endforeach()
endfunction()

add_subdirectory(engine)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)
if(BUILD_TESTING AND SHUFFLESCOPE_HADOOP)
  enable_testing()
  add_subdirectory(tests)
endif()
