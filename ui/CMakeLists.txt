sources_in(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(ui STATIC ${sources})
set_target_properties(ui PROPERTIES AUTOMOC ON)
# The window spends its time inside Qt, and this level builds in half the time.
target_compile_options(ui PRIVATE $<$<CONFIG:Release>:-O1>)
precompile_common_headers(ui <QApplication> <QBoxLayout> <QLabel> <QMenu> <QPainter> <QPushButton> <QThreadPool>
  <QTimer> <QUndoStack> <deque>)
target_link_libraries(ui PUBLIC engine Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)
qt_add_resources(ui samples PREFIX / BASE ../resources FILES ../resources/samples/classic.toml
  ../resources/icons/shufflescope.svg)
