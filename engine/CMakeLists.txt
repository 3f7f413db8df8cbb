sources_in(sources ${CMAKE_CURRENT_SOURCE_DIR})
list(FILTER sources EXCLUDE REGEX "/engine/recording/[^/]*$")
add_library(engine STATIC ${sources})
# A precompiled header loses the pragmas with which the standard library quiets GCC's optimiser about strings.
# So the optimised build that treats warnings as errors does without one, and misses no warning.
if(NOT (SHUFFLESCOPE_WERROR AND CMAKE_BUILD_TYPE STREQUAL Release))
  precompile_common_headers(engine)
  target_compile_options(engine PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-array-bounds -Wno-stringop-overflow>)
endif()
target_include_directories(engine PUBLIC ${PROJECT_SOURCE_DIR})
add_subdirectory(recording)
target_link_libraries(engine
  PUBLIC Qt6::Core
  PRIVATE TBB::tbb fmt::fmt FastFloat::fast_float tomlplusplus::tomlplusplus ZLIB::ZLIB BZip2::BZip2
          PkgConfig::RE2 PkgConfig::HIGHWAY)

# The lessons, the Java templates and the translations are compiled in. The command line lists the lessons too.
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB lessons CONFIGURE_DEPENDS ${resources}/lessons/*.toml)
qt_add_resources(engine lessons PREFIX / BASE ${resources} FILES ${lessons})
file(GLOB_RECURSE templates CONFIGURE_DEPENDS ${resources}/hadoop/*)
qt_add_resources(engine hadoop PREFIX / BASE ${resources} FILES ${templates})
qt_add_translation(translation ${resources}/translations/zh_TW.ts OPTIONS -silent)
qt_add_resources(engine translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translation})
