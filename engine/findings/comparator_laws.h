#pragma once

#include "engine/run/logic.h"

namespace shufflescope::findings {

/// The laws that a comparator must obey. They speak of signs, so `ab` stands for sign(compare(a, b)).
class ComparatorLaws {
public:
    explicit ComparatorLaws(Comparator comparator) : ordered_(comparator == Comparator::Sort) {}

    /// What Hadoop reads of a result: -1, 0 or 1. Of a grouping comparator it reads only 0 or not.
    int sign(std::int32_t result) const {
        if (result == 0)
            return 0;
        return ordered_ && result < 0 ? -1 : 1;
    }

    static bool reflexive(int aa) { return aa == 0; }
    bool symmetric(int ab, int ba) const { return ab == (ordered_ ? -ba : ba); }
    bool transitive(int ab, int bc, int ac) const {
        if (ab == 0 || bc == 0)
            return ac == ab + bc;
        return !ordered_ || ab != bc || ac == ab;
    }

private:
    bool ordered_;
};

} // namespace shufflescope::findings
