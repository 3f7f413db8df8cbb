#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace {

TEST(JavaFuzzing, EveryKeptInputRunsOrGivesAnError) {
    for (const auto& entry : std::filesystem::directory_iterator(JAVA_TEST_FOLDER "/corpus")) {
        std::ifstream file(entry.path(), std::ios::binary);
        const std::vector<std::uint8_t> input(std::istreambuf_iterator<char>(file), {});
        EXPECT_NO_THROW(LLVMFuzzerTestOneInput(input.data(), input.size())) << entry.path();
    }
}

} // namespace
