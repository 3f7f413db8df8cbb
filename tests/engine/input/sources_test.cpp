#include "tests/support/jobs.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

#include <QDir>

#include <filesystem>
#include <fstream>

namespace shufflescope::test {
namespace {

Job sourceJob(const QString& path, const std::string& encoding = {}) {
    return {.source = {.paths = {path}, .encoding = encoding}, .map = {.key = {"line"}}};
}

TEST(Sources, AFolderThatCannotBeReadIsNotEmpty) {
    const ScratchFolder folder;
    folder.write("in/a", "x\n");
    QFile::setPermissions(folder.path("in"), QFile::WriteOwner | QFile::ExeOwner);
    const bool readable = !QDir(folder.path("in")).isEmpty();
    const std::string message = outputOf(sourceJob(folder.path("in")));
    QFile::setPermissions(folder.path("in"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    if (readable)
        GTEST_SKIP() << "This user can read every folder.";
    EXPECT_THAT(message, testing::HasSubstr("Cannot read the folder"));
}

TEST(Sources, ANameThatIsNotUtf8IsRefusedAndNotLeftOut) {
    const ScratchFolder folder;
    folder.write("a", "x\n");
    if (!(std::ofstream(folder.path().toStdString() + "/K\xF6ln") << "y\n"))
        GTEST_SKIP() << "This file system has no such names.";
    EXPECT_THAT(outputOf(sourceJob(folder.path())), testing::HasSubstr("Rename it"));
    std::filesystem::remove(folder.path().toStdString() + "/K\xF6ln");
}

TEST(Sources, AByteThatIsNoCharacterMakesItsLineBad) {
    using namespace std::string_view_literals;
    const ScratchFolder folder;
    for (const auto& [encoding, bytes] : {std::pair("Big5", "b\na\nx\xA4"sv),
                                          {"Big5", "b\na\nx\xA4\n"sv},
                                          {"Big5", "b\na\nx\xA4 y\n"sv},
                                          {"GBK", "b\na\n\xD6"sv},
                                          {"Shift_JIS", "b\na\nx\x82"sv},
                                          {"UTF-8", "b\na\nx\xE4\xB8"sv},
                                          {"UTF-16LE", "b\0\n\0a\0\n\0x\0y"sv},
                                          {"UTF-16BE", "\0b\0\n\0a\0\n\0x\0"sv},
                                          {"UTF-16LE", "b\0\n\0a\0\n\0x\0\x3D\xD8"sv}}) {
        Job job = sourceJob(folder.write("f", bytes), encoding);
        EXPECT_THAT(outputOf(job), testing::AllOf(testing::HasSubstr("f:3:"), testing::HasSubstr(encoding)));
        job.badRecords = BadRecords::Skip;
        EXPECT_EQ(outputOf(job), "a\nb\n") << encoding;
    }
}

} // namespace
} // namespace shufflescope::test
