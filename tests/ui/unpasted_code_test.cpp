#include "tests/ui/window_fixture.h"

namespace shufflescope {
namespace {

class UnpastedCode : public Window {};

TEST_F(UnpastedCode, AJobThatReliedOnAGuessRunsAfterAClick) {
    drop(write("old.toml", R"(version = 1
        input = { text = "2\n1\n", format = "csv", header = false, fields = [{ name = "n", type = "int" }] }
        map.key = ["n"]
        sort.java = "return IntPair.compare(a.n, b.n);")"));
    EXPECT_THAT(textOf("problem"), testing::HasSubstr("IntPair.compare was not pasted"));
    click("IntPair.compare puts the smaller first");
    EXPECT_FALSE(window.session().failure());
    EXPECT_EQ(output(), "1\n2\n");

    clickRule(Stage::Sort);
    click("Ask again");
    EXPECT_TRUE(window.session().failure());
    EXPECT_EQ(window.session().job().java, JavaSpec());
}

TEST_F(UnpastedCode, ASourceFileIsNotOpenedAsData) {
    drop(write("Job.java", "public class Job {\n    int a, b;\n    int c, d;\n}\n"));
    EXPECT_THAT(textOf("problem"), testing::HasSubstr("part of a program, not data"));
}

} // namespace
} // namespace shufflescope
