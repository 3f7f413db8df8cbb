sources_in(sources ${CMAKE_CURRENT_SOURCE_DIR})
if(NOT SHUFFLESCOPE_HADOOP)
  list(FILTER sources EXCLUDE REGEX "/ui/hadoop/[^/]*$")
endif()
add_library(ui STATIC ${sources})
use_folders(ui PUBLIC ui)
compile_by_folder(ui)
set_target_properties(ui PROPERTIES AUTOMOC ON)
# The window spends its time inside Qt, and this level builds in half the time.
target_compile_options(ui PRIVATE $<$<CONFIG:Release>:-O1> $<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
target_precompile_headers(ui PRIVATE <QApplication> <QBoxLayout> <QDir> <QLabel> <QMenu> <QPainter> <QPushButton>
  <QThreadPool> <QTimer> <QUndoStack> <deque> <mutex> <set> <span> <variant>)
target_link_libraries(ui
  PUBLIC engine-compare engine-recording engine-teach $<TARGET_NAME_IF_EXISTS:engine-hadoop> Qt6::Widgets
  PRIVATE Qt6::Charts Qt6::Svg)
qt_add_resources(ui samples PREFIX / BASE ../resources FILES ../resources/samples/classic.toml
  ../resources/icons/shufflescope.svg)
