#include "tests/cli/command.h"

#include <gmock/gmock.h>

namespace shufflescope::test {
namespace {

using testing::HasSubstr;

void writeJobOn(const ScratchFolder& folder, const QString& path) {
    folder.write("job.toml", "version = 1\nmap.key = ['line']\ninput = { format = 'lines', path = '" +
                                 path.toStdString() + "' }\n");
}

TEST(Uri, AFileUriIsALocalPath) {
    const ScratchFolder folder;
    const QString input = folder.write("my data.txt", "b\na\n");
    for (const char* scheme : {"file:", "file://", "file://localhost", "FILE:"}) {
        SCOPED_TRACE(scheme);
        writeJobOn(folder, scheme + input);
        EXPECT_EQ(runCli(folder, {"run", "job.toml"}).out, "a\nb\n");
        writeJobOn(folder, "absent");
        const Outcome outcome =
            runCli(folder, {"run", scheme + folder.path("job.toml"), "--input", scheme + input, "--output",
                            scheme + folder.path("out"), "--overwrite"});
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_EQ(folder.read("out/part-r-00000"), "a\nb\n");
    }
    EXPECT_THAT(runCli(folder, {"run", input, "--to", "file:" + input, "--overwrite"}).err,
                HasSubstr("never written to"));
}

TEST(Uri, OtherUrisAreOnlyForHadoop) {
    const ScratchFolder folder;
    folder.write("in.txt", "b\na\n");
    for (const char* uri : {"hdfs:/x", "hdfs:///x", "s3a://bucket/x", "file://host/x", "file:/logs/*.txt"}) {
        SCOPED_TRACE(uri);
        writeJobOn(folder, uri);
        EXPECT_THAT(runCli(folder, {"run", "job.toml"}).err,
                    HasSubstr(std::string("Only Hadoop can read ") + uri));
        for (const QStringList& call :
             {QStringList{"run", "in.txt", "--output", uri}, QStringList{"run", "in.txt", "--to", uri},
              QStringList{"hadoop", "export", "in.txt", "--output", uri}})
            EXPECT_THAT(runCli(folder, call).err, HasSubstr("Only Hadoop can reach"));
    }
    EXPECT_THAT(folder.list(), testing::ElementsAre("in.txt", "job.toml"));
}

TEST(Uri, AColonAloneMakesNoUri) {
    const ScratchFolder folder;
    folder.write("at 10:30/log:1.txt", "b\na\n");
    writeJobOn(folder, "at 10:30/log:1.txt");
    EXPECT_EQ(runCli(folder, {"run", "job.toml"}).out, "a\nb\n");
}

} // namespace
} // namespace shufflescope::test
