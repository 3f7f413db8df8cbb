#pragma once

#include "ui/session/background.h"

namespace shufflescope {

/// Background work that fills in a view: a sentence, a reason, a comparison. It usually takes less than a
/// frame, and shows no progress, but it may parse a long line or run the job's code.
class Lookup : public Background {
public:
    Lookup() { all().push_back(this); }
    ~Lookup() override { std::erase(all(), this); }

    /// Whether any view is still waiting for something.
    static bool anyBusy() { return std::ranges::any_of(all(), &Background::busy); }

private:
    static std::vector<const Lookup*>& all() {
        static std::vector<const Lookup*> lookups;
        return lookups;
    }
};

} // namespace shufflescope
