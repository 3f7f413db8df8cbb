#include "engine/data/column_of_values.h"

namespace shufflescope {

ColumnPtr columnOfValues(Type type, const std::vector<Value>& values, Progress& progress) {
    ColumnBuilder builder(type, values.size(), std::make_shared<Bytes>());
    ColumnBuilder::Writer writer = builder.writer({0, values.size()});
    for (std::size_t i = 0; i < values.size(); ++i)
        writer.set(i, values[i]);
    builder.merge(std::move(writer));
    return builder.finish(progress);
}

} // namespace shufflescope
