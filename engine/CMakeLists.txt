# add_layer(FOLDER [USES LAYERS...] [HIDES LAYERS...] [LIBRARIES...]) makes the target engine-FOLDER. Whoever
# links it can include the layers that it uses, but not those that it hides.
function(add_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;HIDES;LIBRARIES")
  list(TRANSFORM layer_USES PREPEND engine-)
  list(TRANSFORM layer_HIDES PREPEND engine-)
  sources_in(sources ${folder})
  add_library(engine-${folder} STATIC ${sources})
  use_folders(engine-${folder} PUBLIC engine/${folder})
  compile_by_folder(engine-${folder})
  target_link_libraries(engine-${folder} PUBLIC Qt6::Core ${layer_USES} PRIVATE ${layer_HIDES} ${layer_LIBRARIES})
endfunction()

add_subdirectory(recording)

add_layer(base LIBRARIES TBB::tbb)
add_layer(data USES base LIBRARIES fmt::fmt PkgConfig::HIGHWAY)
add_layer(java USES data LIBRARIES FastFloat::fast_float PkgConfig::RE2)

# A run, whatever made it, and what reads one.
add_layer(run USES data HIDES java LIBRARIES PkgConfig::RE2)
add_layer(findings USES run)
add_layer(compare USES run)
add_layer(output USES run HIDES input LIBRARIES fmt::fmt ZLIB::ZLIB BZip2::BZip2)
add_layer(recording USES findings HIDES output LIBRARIES recording_format)

# A job, and the engine that runs it.
add_layer(job USES java LIBRARIES fmt::fmt tomlplusplus::tomlplusplus)
add_layer(input USES job LIBRARIES FastFloat::fast_float PkgConfig::RE2 ZLIB::ZLIB BZip2::BZip2)
add_layer(stages USES input run LIBRARIES fmt::fmt)
add_layer(trace USES input run HIDES stages LIBRARIES fmt::fmt ZLIB::ZLIB)
add_layer(export USES output trace HIDES stages)
add_layer(remedies USES findings trace HIDES stages)
add_layer(teach USES export remedies HIDES stages LIBRARIES tomlplusplus::tomlplusplus)

# The tests' stand-in for oneTBB replaces this file's object.
set_source_files_properties(base/parallel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The lessons, the Java templates and the translations are compiled in.
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB lessons CONFIGURE_DEPENDS ${resources}/lessons/*.toml)
qt_add_resources(engine-teach lessons PREFIX / BASE ${resources} FILES ${lessons})
qt_add_translation(translation ${resources}/translations/zh_TW.ts OPTIONS -silent)
qt_add_resources(engine-base translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translation})

if(SHUFFLESCOPE_HADOOP)
  add_layer(hadoop USES export HIDES remedies stages LIBRARIES fmt::fmt PkgConfig::RE2)
  file(GLOB_RECURSE templates CONFIGURE_DEPENDS ${resources}/hadoop/*)
  qt_add_resources(engine-hadoop hadoop PREFIX / BASE ${resources} FILES ${templates})
endif()
