#pragma once

#include "engine/input/table.h"

namespace shufflescope {

/// Which settings of an input were put there by a guess, and not by the user.
struct GuessedSettings {
    bool separator = false;
    bool header = false;
    bool decimal = false;
    Names sortFields; ///< Those whose types were guessed.

    static GuessedSettings allOf(const Job& job) {
        return {true, true, true, namesOf(shufflescope::sortFields(job))};
    }
};

/// Where the input could be read in another way too, each with its line and the setting that decides.
std::vector<Error> inputWarnings(const Table& table, const GuessedSettings& guessed);

} // namespace shufflescope
