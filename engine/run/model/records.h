#pragma once

#include "engine/data/column.h"
#include "engine/data/field_names.h"
#include "engine/run/model/failure.h"

namespace shufflescope {

struct Field {
    std::string name;
    Type type = Type::Text;
    ColumnPtr column;
};

/// What the mapper emitted, in columns.
struct Records {
    std::vector<Field> key;
    std::vector<Field> value;
    std::size_t size = 0;
    std::size_t rowsMapped = 0;
    Buffer<RowId> rows; ///< The row of each record. Empty if record n came from row n.
    std::optional<Failure> failure;

    /// A field of the key or, failing that, of the value. It must exist.
    const Field& field(std::string_view name) const;
    bool inKey(std::string_view name) const;

    RowId rowOf(RecordId record) const { return rows.empty() ? RowId(record) : rows[record]; }
    Range recordsOf(RowId row) const;
};

Names namesOf(const std::vector<Field>& fields);

using RecordsPtr = std::shared_ptr<const Records>;

} // namespace shufflescope
