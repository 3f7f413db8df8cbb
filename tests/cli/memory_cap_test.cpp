#include "tests/cli/command.h"

#include <gmock/gmock.h>

#include <QFile>
#include <QProcess>

#include <sys/resource.h>
#include <zlib.h>

namespace shufflescope::test {
namespace {

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr bool isSanitized = true;
#elif defined(__has_feature)
constexpr bool isSanitized = __has_feature(address_sanitizer) || __has_feature(thread_sanitizer);
#else
constexpr bool isSanitized = false;
#endif

class MemoryCap : public testing::Test {
protected:
    static constexpr rlim_t cap = rlim_t{1} << 30;

    void SetUp() override {
        if (isSanitized)
            GTEST_SKIP() << "A sanitizer reserves more address space than the cap.";
        folder.write("out.csv", "earlier");
    }

    Outcome sortUnderCap(const QString& name) const {
        QProcess process;
        process.setWorkingDirectory(folder.path());
        // Each thread's arena reserves address space, which on a large machine would fill the cap by itself.
        process.setEnvironment(QProcess::systemEnvironment() << "MALLOC_ARENA_MAX=2");
        process.setChildProcessModifier([] {
            const rlimit limit{cap, cap};
            setrlimit(RLIMIT_AS, &limit);
        });
        process.start(CLI_PROGRAM, {"run", name, "--sort", "1", "--to", "out.csv", "--overwrite"});
        const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, {}, process.readAllStandardError().toStdString()};
    }

    void expectRefusal(const QString& name) const {
        const Outcome outcome = sortUnderCap(name);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, testing::HasSubstr("does not fit in memory"));
        EXPECT_EQ(folder.read("out.csv"), "earlier");
    }

    /// A gzip file of `copies` members, each a million short lines.
    void writePacked(const QString& name, int copies) const {
        std::string lines(2'000'000, '\n');
        for (std::size_t i = 0; i < lines.size(); i += 2)
            lines[i] = '7';
        gzFile file = gzopen(qPrintable(folder.path(name)), "wb");
        gzwrite(file, lines.data(), static_cast<unsigned>(lines.size()));
        gzclose(file);
        folder.write(name, QByteArray::fromStdString(folder.read(name)).repeated(copies).toStdString());
    }

    ScratchFolder folder;
};

TEST_F(MemoryCap, AnInputThatFitsIsSorted) {
    folder.write("small.csv", "n\n10\n9\n");
    EXPECT_EQ(sortUnderCap("small.csv").status, 0);
    EXPECT_EQ(folder.read("out.csv"), "n\n9\n10\n");
}

TEST_F(MemoryCap, ALargerFileIsRefused) {
    ASSERT_TRUE(QFile::resize(folder.write("large.csv", "n\n1\n"), 2 * cap));
    expectRefusal("large.csv");
}

TEST_F(MemoryCap, AFileThatUnpacksToTooMuchIsRefused) {
    writePacked("bomb.csv.gz", 2000);
    expectRefusal("bomb.csv.gz");
}

TEST_F(MemoryCap, TooManyRecordsAreRefusedThoughTheirBytesFit) {
    writePacked("rows.csv.gz", 50);
    expectRefusal("rows.csv.gz");
}

} // namespace
} // namespace shufflescope::test
