add_library(engine STATIC
  base/buffer.cpp
  base/error.cpp
  base/parallel.cpp
  base/platform.cpp
  base/text.cpp
  data/bucket_sort.cpp
  data/column.cpp
  data/packed_key.cpp
  data/text_ordinals.cpp
  data/value.cpp
  input/cells.cpp
  input/dates.cpp
  input/decompress.cpp
  input/dialect.cpp
  input/doubts.cpp
  input/framing.cpp
  input/guess.cpp
  input/numbers.cpp
  input/row_parser.cpp
  input/source.cpp
  input/splitter.cpp
  input/table.cpp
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
  stages/map.cpp
  stages/partition.cpp
  stages/partitioner.cpp
  stages/record_text.cpp
  stages/records.cpp
  stages/sort.cpp
  trace/counters.cpp
  trace/lineage.cpp
  trace/narration.cpp
  trace/reasons.cpp
  trace/rules.cpp
  trace/search.cpp
  trace/timeline.cpp
  trace/trace.cpp
  trace/why.cpp
)
target_include_directories(engine PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(engine
  PUBLIC Qt6::Core
  PRIVATE TBB::tbb fmt::fmt FastFloat::fast_float tomlplusplus::tomlplusplus ZLIB::ZLIB BZip2::BZip2
          PkgConfig::RE2 PkgConfig::HIGHWAY)
