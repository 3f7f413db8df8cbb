#include "engine/base/text.h"
#include "tests/engine/java/java_fixture.h"

#include <gmock/gmock.h>

#include <fstream>

namespace shufflescope::java {
namespace {

TEST(JavaExpressions, GiveWhatTheRealJavaGave) {
    const TestRecords records({intField("unused", {0})});
    std::ifstream file(JAVA_TEST_FOLDER "/expressions.txt");
    std::string variables;
    ASSERT_TRUE(std::getline(file, variables));
    std::size_t count = 0;
    for (std::string line; std::getline(file, line); ++count) {
        const std::string statement = line.substr(0, line.find('\t'));
        const std::string expected = line.substr(statement.size() + 1);
        std::string result;
        const std::string error = errorFrom([&] {
            result =
                records.reduce({join({variables, "String r = \"\";", statement, "write(r);"}, "\n")}).at(0);
        });
        if (expected.starts_with('!'))
            EXPECT_THAT(error, testing::HasSubstr(expected.substr(1))) << statement;
        else
            EXPECT_EQ(std::string(trimmed(result)) + error, expected) << statement;
    }
    EXPECT_EQ(count, 2000);
}

} // namespace
} // namespace shufflescope::java
