#include "engine/output/named_file.h"
#include "tests/support/scratch_folder.h"

#include "engine/base/error.h"

#include <gmock/gmock.h>

#include <QProcess>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <random>

namespace shufflescope::test {
namespace {

void writeText(const QString& path, std::string_view text) {
    writeNamedFile(path, [&](const Sink& sink) { sink(text); });
}

TEST(NamedFile, ACompressedNameGetsWhatItsOwnProgramUnpacks) {
    std::mt19937 random(7);
    std::string noise(700'000, ' '); // It fills several of the packer's buffers.
    std::ranges::generate(noise, [&] { return static_cast<char>(random()); });
    const ScratchFolder folder;
    for (const auto& [name, program] : {std::pair("o.csv.gz", "gzip"), {"o.TSV.BZ2", "bzip2"}}) {
        for (const std::string& text : {std::string(), std::string("k,v\n"), noise}) {
            writeText(folder.path(name), text);
            QProcess unpack;
            unpack.setStandardInputFile(folder.path(name));
            unpack.start(program, {"-d"});
            ASSERT_TRUE(unpack.waitForFinished()) << program;
            EXPECT_EQ(unpack.exitCode(), 0) << name;
            EXPECT_TRUE(unpack.readAllStandardOutput().toStdString() == text) << name;
        }
    }
    EXPECT_EQ(formatForName("o.TSV.BZ2"), FileFormat::Tsv);
}

TEST(NamedFile, ANameOfAnotherFormatIsRefused) {
    const ScratchFolder folder;
    for (const char* name :
         {"o.json", "o.XLSX", "o.parquet", "o.csv.zip", "o.tar.gz", "o.json.gz", "o.csv.zst"})
        EXPECT_THAT([&] { writeText(folder.path(name), "x"); },
                    testing::ThrowsMessage<Error>(testing::HasSubstr("does not write")))
            << name;
    EXPECT_THAT(folder.list(), testing::IsEmpty());
    for (const char* name : {"sorted", "o.log", "o.dat"}) {
        writeText(folder.path(name), "x");
        EXPECT_EQ(folder.read(name), "x");
    }
}

TEST(NamedFile, APipeIsWrittenToAndStaysAPipe) {
    const ScratchFolder folder;
    const QByteArray path = QFile::encodeName(folder.path("pipe.csv"));
    ASSERT_EQ(mkfifo(path, 0600), 0);
    const int reader = ::open(path, O_RDONLY | O_NONBLOCK);
    writeText(folder.path("pipe.csv"), "a,b\n");
    std::string received(4, ' ');
    EXPECT_EQ(::read(reader, received.data(), received.size()), 4);
    close(reader);
    EXPECT_EQ(received, "a,b\n");
    struct stat after {};
    stat(path, &after);
    EXPECT_TRUE(S_ISFIFO(after.st_mode));
}

TEST(NamedFile, AFullDeviceIsNamedAsTheCause) {
    // A device of its own, so that a fault in the code cannot replace the system's /dev/full.
    const ScratchFolder folder;
    struct stat full {};
    const QByteArray path = QFile::encodeName(folder.path("full"));
    if (stat("/dev/full", &full) != 0 || mknod(path, S_IFCHR | 0600, full.st_rdev) != 0 ||
        !QFile(folder.path("full")).open(QFile::WriteOnly))
        GTEST_SKIP() << "This user cannot make a device.";
    EXPECT_THAT([&] { writeText(folder.path("full"), "x"); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("No space left")));
    EXPECT_TRUE(isStream(folder.path("full")));
}

} // namespace
} // namespace shufflescope::test
