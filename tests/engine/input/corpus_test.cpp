#include "tests/support/scratch_folder.h"

#include <gtest/gtest.h>

#include <QDir>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace shufflescope::test {
namespace {

TEST(ReaderFuzzing, EveryKeptInputIsReadOrRefused) {
    const QFileInfoList entries = QDir(INPUT_CORPUS).entryInfoList(QDir::Files);
    ASSERT_FALSE(entries.empty());
    for (const QFileInfo& entry : entries) {
        const std::string input = readFile(entry.filePath());
        EXPECT_NO_THROW(
            LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(input.data()), input.size()))
            << qPrintable(entry.fileName());
    }
}

} // namespace
} // namespace shufflescope::test
