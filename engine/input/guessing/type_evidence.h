#pragma once

#include "engine/input/guessing/guess_types.h"

namespace shufflescope {

/// Which types the cells of one column have left open.
class TypeEvidence {
public:
    explicit TypeEvidence(Spelling spelling)
        : whole_(Type::Long, {}, spelling), double_(Type::Double, {}, spelling),
          date_(Type::Date, {}, spelling), spelling_(spelling) {}

    void add(std::string_view cell);
    void merge(const TypeEvidence& other);

    bool isText() const { return has(NotNumber) && has(NotDate); }
    Type type() const;
    ColumnFacts facts() const;

private:
    /// What some cell was.
    enum Seen : unsigned {
        Filled = 1 << 0,
        NotNumber = 1 << 1,
        NotDate = 1 << 2,
        NotWhole = 1 << 3,
        PastInt = 1 << 4,
        PastDouble = 1 << 5, ///< A whole number that a double would round.
        PastLong = 1 << 6,
        Padded = 1 << 7,
        Negative = 1 << 8,
        MayBeGrouped = 1 << 9,
        Grouped = 1 << 10,
        Rounded = 1 << 11,
        Ornate = 1 << 12, ///< More than a minus, digits and a point.
        TrailingZero = 1 << 13,
        MissingMark = 1 << 14
    };

    /// Whether a number, such as the size of each cell, was always the same.
    struct Constant {
        void add(std::size_t value) { *this = {std::min(least, value), std::max(most, value)}; }
        void merge(const Constant& other) {
            *this = {std::min(least, other.least), std::max(most, other.most)};
        }
        bool varies() const { return least < most; }

        std::size_t least = std::numeric_limits<std::size_t>::max();
        std::size_t most = 0;
    };

    bool has(unsigned any) const { return (seen_ & any) != 0; }
    void note(Seen what, bool happened) { seen_ |= happened ? what : 0U; }
    void addDate(std::string_view cell);
    void addWhole(std::string_view cell);
    void addOtherNumber(std::string_view cell, std::size_t digits);
    void addSize(std::int64_t whole);

    CellParser whole_, double_, date_;
    Spelling spelling_;
    unsigned seen_ = 0;
    Constant size_, decimals_, dateShape_;
};

/// Whether the cell is like 1.10.12 or 10.100.200.250, which are more often versions and addresses than dates
/// and numbers. 15.03.24 is not.
bool isDotted(std::string_view cell);

} // namespace shufflescope
