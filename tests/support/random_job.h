#pragma once

#include "tests/support/model.h"

#include <random>

namespace shufflescope::test {

/// Random CSV data and a random job on it. The same seed gives the same job on every platform.
class RandomJob {
public:
    /// Each field draws on `distinct` values. The last field, `row`, numbers the rows, so that the order of
    /// ties shows.
    RandomJob(unsigned seed, const std::vector<Type>& types, std::size_t rowCount, std::size_t distinct);
    /// A few rows, of any types.
    explicit RandomJob(unsigned seed);
    RandomJob(const RandomJob&) = delete;

    /// Draws one stage's rule again, as a user's edit would.
    void edit();
    ModelResult expected() const { return runModel(job, rows_, splits_); }

    Job job;

private:
    std::size_t below(std::size_t limit) { return random_() % limit; }
    Names someOf(Names names, std::size_t atLeast);
    Cell makeText();
    Cell makeCell(Type type);
    void makeData(const std::vector<Type>& types, std::size_t rowCount, std::size_t distinct);
    std::size_t indexOf(const std::string& name) const;
    void drawMap();
    void drawSort();
    void drawPartition();
    void drawSplits();
    void drawReduce();

    std::mt19937_64 random_;
    std::vector<std::vector<Cell>> pools_; ///< The values of each field.
    std::vector<Row> rows_;
    std::vector<Row> splits_;
};

} // namespace shufflescope::test
