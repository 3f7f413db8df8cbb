add_library(ui STATIC
  charts/bar_chart.cpp
  charts/job_charts.cpp
  classroom/card.cpp
  classroom/classroom.cpp
  classroom/gallery.cpp
  classroom/lesson_player.cpp
  classroom/lower_pane.cpp
  classroom/predictor.cpp
  classroom/record_pad.cpp
  compare/compare_area.cpp
  compare/compare_menu.cpp
  compare/comparison.cpp
  compare/difference_list.cpp
  editors/code_editor.cpp
  editors/code_field.cpp
  editors/field_list.cpp
  editors/field_table.cpp
  editors/import_view.cpp
  editors/input_form.cpp
  editors/java_form.cpp
  editors/java_highlighter.cpp
  editors/key_forms.cpp
  editors/line_ruler.cpp
  editors/partition_form.cpp
  editors/reduce_form.cpp
  editors/rule_editor.cpp
  editors/rule_popup.cpp
  editors/stage_form.cpp
  findings/checker.cpp
  findings/comparisons.cpp
  findings/findings_panel.cpp
  findings/inspector.cpp
  flow/calls.cpp
  flow/change_marks.cpp
  flow/chips.cpp
  flow/draw.cpp
  flow/flow_layout.cpp
  flow/flow_painter.cpp
  flow/flow_view.cpp
  flow/overview.cpp
  flow/scene.cpp
  hadoop/hadoop_dialog.cpp
  hadoop/hadoop_menu.cpp
  hadoop/java_panel.cpp
  handouts/handout_menu.cpp
  handouts/pages.cpp
  handouts/render.cpp
  panels/counters_panel.cpp
  panels/details_pane.cpp
  panels/problem_bar.cpp
  panels/scrubber.cpp
  panels/status_corner.cpp
  panels/transport_bar.cpp
  panels/why_panel.cpp
  session/background.cpp
  session/input_watcher.cpp
  session/open_job.cpp
  session/playback.cpp
  session/recovery.cpp
  session/run.cpp
  session/save_path.cpp
  session/session.cpp
  style/preferences.cpp
  style/theme.cpp
  style/widgets.cpp
  window/export_menu.cpp
  window/file_menu.cpp
  window/help_menu.cpp
  window/main_window.cpp
  window/run_until_menu.cpp
  window/view_menu.cpp
)
set_target_properties(ui PROPERTIES AUTOMOC ON)
# The window spends its time inside Qt, and this level builds in half the time.
target_compile_options(ui PRIVATE $<$<CONFIG:Release>:-O1> $<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
target_precompile_headers(ui PRIVATE <QApplication> <QBoxLayout> <QLabel> <QMenu> <QPainter> <QPushButton>
  <QThreadPool> <QTimer> <QUndoStack> <deque> <mutex> <span> <variant>)
target_link_libraries(ui PUBLIC engine Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)
qt_add_resources(ui samples PREFIX / BASE ../resources FILES ../resources/samples/classic.toml
  ../resources/icons/shufflescope.svg)
