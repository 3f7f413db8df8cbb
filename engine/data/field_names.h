#pragma once

#include <string>
#include <string_view>
#include <vector>

/// The words in which both a job and a run say what a rule does with fields.
namespace shufflescope {

using Names = std::vector<std::string>;

enum class PartitionMethod { Hash, Modulo, Range };

struct SortField {
    std::string name;
    bool descending = false;

    /// Reads "temp", "temp asc" or "temp desc".
    static SortField parse(std::string_view text);
    std::string toString() const { return descending ? name + " desc" : name; }
    bool operator==(const SortField&) const = default;
};

Names namesOf(const std::vector<SortField>& fields);
bool contains(const Names& names, std::string_view name);

} // namespace shufflescope
