#include "engine/data/value.h"

#include <gtest/gtest.h>

#include <array>

namespace shufflescope {
namespace {

using Limits = std::numeric_limits<double>;

TEST(Value, DoublesPrintAsJavaPrintsThem) {
    const std::vector<std::pair<double, std::string>> cases{{0.0, "0.0"},
                                                            {-0.0, "-0.0"},
                                                            {100, "100.0"},
                                                            {0.001, "0.001"},
                                                            {9999999, "9999999.0"},
                                                            {1e7, "1.0E7"},
                                                            {1e-4, "1.0E-4"},
                                                            {0.1 + 0.2, "0.30000000000000004"},
                                                            {Limits::denorm_min(), "4.9E-324"},
                                                            {Limits::max(), "1.7976931348623157E308"},
                                                            {Limits::quiet_NaN(), "NaN"},
                                                            {-Limits::infinity(), "-Infinity"}};
    for (const auto& [number, text] : cases)
        EXPECT_EQ(toString(Value::ofDouble(number)), text);
}

TEST(Value, DoublesOrderAsDoubleWritable) {
    const std::array ascending{-Limits::infinity(), -1.0, -0.0, 0.0, 1.0, Limits::infinity(),
                               -Limits::quiet_NaN()};
    for (std::size_t i = 1; i < ascending.size(); ++i)
        EXPECT_EQ(compareValues(Value::ofDouble(ascending[i - 1]), Value::ofDouble(ascending[i])), -1) << i;
}

TEST(Value, TextOrdersByUnsignedBytes) {
    EXPECT_EQ(compareValues(Value::ofText("z"), Value::ofText("é")), -1);
    EXPECT_EQ(compareValues(Value::ofText("\uFF5E"), Value::ofText("\U0001F600")), -1);
}

TEST(Value, HashesAreThoseOfTheWritables) {
    EXPECT_EQ(hashCode(Value::ofText("")), 1);
    EXPECT_EQ(hashCode(Value::ofText("é")), (31 - 61) * 31 - 87); // C3 A9, as signed bytes.
    EXPECT_EQ(hashCode(Value::of(Kind::Long, 0x5'0000'0007)), 7);
    EXPECT_EQ(hashCode(Value::ofDouble(2.5)), 0);
    EXPECT_EQ(hashCode(Value()), 0);
}

} // namespace
} // namespace shufflescope
