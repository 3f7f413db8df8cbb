#pragma once

#include "engine/job/job.h"

namespace shufflescope {

/// Finds the columns that fields read under one header, to which it refers.
class ColumnFinder {
public:
    ColumnFinder(const Names& header, QString file);

    /// The index of the column: by its number, by a name in the header, or else by the field's `place` in its
    /// list. Throws if there is no such name, or several.
    std::size_t find(const FieldSpec& field, std::size_t place) const;

    /// Whether just one column has this heading.
    bool isUnique(const std::string& heading) const;

private:
    const Names& header_;
    QString file_;
    std::multimap<std::string_view, std::size_t> exact_;
    std::map<std::string, std::size_t> loose_;
};

/// The same for a single field.
std::size_t findColumn(const FieldSpec& field, std::size_t place, const Names& header, const QString& file);

} // namespace shufflescope
