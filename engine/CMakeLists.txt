add_library(engine STATIC
  base/buffer.cpp
  base/error.cpp
  base/language.cpp
  base/parallel.cpp
  base/platform.cpp
  base/text.cpp
  compare/call_changes.cpp
  compare/difference.cpp
  compare/line_changes.cpp
  compare/matching.cpp
  compare/sections.cpp
  data/bucket_sort.cpp
  data/column.cpp
  data/packed_key.cpp
  data/text_ordinals.cpp
  data/value.cpp
  findings/checks.cpp
  findings/comparator_laws.cpp
  findings/findings.cpp
  findings/fix_trial.cpp
  findings/illegal_partition.cpp
  findings/inconsistent_comparator.cpp
  findings/inspection.cpp
  findings/java_rewrites.cpp
  findings/key_changes.cpp
  findings/key_classes.cpp
  findings/missing_grouping.cpp
  findings/no_total_order.cpp
  findings/number_as_text.cpp
  findings/order_dependent.cpp
  findings/output_difference.cpp
  findings/routing.cpp
  findings/scattered_group.cpp
  findings/skew.cpp
  findings/sort_form.cpp
  findings/split_group.cpp
  findings/text_numbers.cpp
  findings/true_groups.cpp
  input/cells.cpp
  input/dates.cpp
  input/decompress.cpp
  input/dialect.cpp
  input/doubts.cpp
  input/framing.cpp
  input/guess.cpp
  input/guess_types.cpp
  input/margins.cpp
  input/numbers.cpp
  input/order_fields.cpp
  input/row_parser.cpp
  input/source.cpp
  input/splitter.cpp
  input/table.cpp
  java/calls.cpp
  java/compiler.cpp
  java/control_flow.cpp
  java/conversions.cpp
  java/expressions.cpp
  java/fault.cpp
  java/fields.cpp
  java/format.cpp
  java/frame.cpp
  java/heap.cpp
  java/library_calls.cpp
  java/machine.cpp
  java/number_library.cpp
  java/numbers.cpp
  java/operators.cpp
  java/output_calls.cpp
  java/parser.cpp
  java/path.cpp
  java/pattern.cpp
  java/print_calls.cpp
  java/print_expressions.cpp
  java/print_phrases.cpp
  java/print_statements.cpp
  java/print_text.cpp
  java/printing.cpp
  java/program.cpp
  java/routines.cpp
  java/statements.cpp
  java/string_library.cpp
  java/strings.cpp
  java/tree_builder.cpp
  java/types.cpp
  job/edits.cpp
  job/hooks.cpp
  job/job.cpp
  job/job_reader.cpp
  job/job_writer.cpp
  job/toml_table.cpp
  job/validate.cpp
  output/atomic_write.cpp
  output/export.cpp
  output/line_format.cpp
  output/typed_rows.cpp
  stages/aggregate.cpp
  stages/column_reducer.cpp
  stages/comparator.cpp
  stages/group.cpp
  stages/java_mapper.cpp
  stages/java_reducer.cpp
  stages/key_comparator.cpp
  stages/map.cpp
  stages/merge_sort.cpp
  stages/partition.cpp
  stages/partitioner.cpp
  stages/record_text.cpp
  stages/records.cpp
  stages/sort.cpp
  teach/judge.cpp
  teach/lesson.cpp
  teach/lesson_reader.cpp
  teach/one_file.cpp
  teach/question.cpp
  trace/counters.cpp
  trace/form_java.cpp
  trace/lineage.cpp
  trace/load.cpp
  trace/narration.cpp
  trace/reasons.cpp
  trace/rules.cpp
  trace/run_until.cpp
  trace/search.cpp
  trace/small_job.cpp
  trace/timeline.cpp
  trace/trace.cpp
  trace/verdicts.cpp
  trace/why.cpp
)
target_include_directories(engine PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(engine
  PUBLIC Qt6::Core
  PRIVATE TBB::tbb fmt::fmt FastFloat::fast_float tomlplusplus::tomlplusplus ZLIB::ZLIB BZip2::BZip2
          PkgConfig::RE2 PkgConfig::HIGHWAY)

# The lessons, the Java templates and the translations are compiled in. The command line lists the lessons too.
set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(engine lessons PREFIX / BASE ${resources} FILES
  ${resources}/lessons/01-keys-not-values.toml
  ${resources}/lessons/02-value-into-key.toml
  ${resources}/lessons/03-sort-vs-group.toml
  ${resources}/lessons/04-max-returns-min.toml
  ${resources}/lessons/05-two-reducers.toml
  ${resources}/lessons/06-neighbours-only.toml
  ${resources}/lessons/07-key-changes.toml
  ${resources}/lessons/08-top-n.toml
  ${resources}/lessons/09-tagged-join.toml
  ${resources}/lessons/10-sessions.toml
  ${resources}/lessons/11-word-count.toml
  ${resources}/lessons/12-total-order.toml
  ${resources}/lessons/13-bug-negative-hash.toml
  ${resources}/lessons/14-bug-subtraction.toml
  ${resources}/lessons/15-bug-numbers-as-text.toml
)
set(templates pom.xml README.md log4j.properties Driver.java Row.java JobKey.java JobMapper.java JobPartitioner.java
  Comparator.java JobReducer.java support/BadLine.java support/Cells.java support/Dates.java support/Fields.java
  support/Lines.java support/Moment.java support/RowMapper.java support/Summary.java support/Tuple.java)
list(TRANSFORM templates PREPEND ${resources}/hadoop/)
qt_add_resources(engine hadoop PREFIX / BASE ${resources} FILES ${templates})
qt_add_translation(translation ${resources}/translations/zh_TW.ts OPTIONS -silent)
qt_add_resources(engine translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translation})
