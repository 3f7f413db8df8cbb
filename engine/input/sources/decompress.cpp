#include "engine/input/sources/decompress.h"

#include "engine/base/buffer.h"
#include "engine/base/error.h"
#include "engine/base/text.h"

#include <bzlib.h>
#include <zlib.h>

namespace shufflescope {
namespace {

enum class Status { More, End, Damaged };

struct Gzip {
    Gzip() { inflateInit2(&stream, MAX_WBITS + 16); }
    ~Gzip() { inflateEnd(&stream); }
    Status step() {
        const int result = inflate(&stream, Z_NO_FLUSH);
        if (result == Z_OK)
            return Status::More;
        return result == Z_STREAM_END ? Status::End : Status::Damaged;
    }
    z_stream stream{};
};

struct Bzip2 {
    Bzip2() { BZ2_bzDecompressInit(&stream, 0, 0); }
    ~Bzip2() { BZ2_bzDecompressEnd(&stream); }
    Status step() {
        const int result = BZ2_bzDecompress(&stream);
        if (result == BZ_OK)
            return Status::More;
        return result == BZ_STREAM_END ? Status::End : Status::Damaged;
    }
    bz_stream stream{};
};

/// Unpacks the first stream of `packed` onto `out`, and drops it from `packed`.
template <class Codec>
bool unpackStream(std::string_view& packed, std::string& out, std::size_t enough, Progress& progress) {
    constexpr unsigned piece = 1 << 20;
    Codec codec;
    auto& stream = codec.stream;
    Status status = Status::More;
    while (status == Status::More && out.size() < enough) {
        progress.throwIfCancelled();
        requireMemory(3 * out.size()); // Growing the string copies it.
        const std::size_t before = out.size();
        const auto offered = static_cast<unsigned>(std::min<std::size_t>(packed.size(), piece));
        out.resize(before + piece);
        stream.next_in = reinterpret_cast<decltype(stream.next_in)>(const_cast<char*>(packed.data()));
        stream.avail_in = offered;
        stream.next_out = reinterpret_cast<decltype(stream.next_out)>(out.data() + before);
        stream.avail_out = piece;
        status = codec.step();
        packed.remove_prefix(offered - stream.avail_in);
        out.resize(out.size() - stream.avail_out);
        if (status == Status::More && offered == 0 && out.size() == before)
            return false;
    }
    return status != Status::Damaged;
}

bool isGzip(const QString& path) {
    return path.endsWith(".gz", Qt::CaseInsensitive);
}

} // namespace

bool isCompressed(const QString& path) {
    return isGzip(path) || path.endsWith(".bz2", Qt::CaseInsensitive);
}

QString plainName(const QString& path) {
    return isCompressed(path) ? path.left(path.lastIndexOf(u'.')) : path;
}

std::string decompress(std::string_view packed, const QString& path, Progress& progress, std::size_t enough) {
    const auto unpack = isGzip(path) ? unpackStream<Gzip> : unpackStream<Bzip2>;
    std::string out;
    while (!packed.empty() && out.size() < enough)
        if (!unpack(packed, out, enough, progress))
            throw Error(Tr::tr("This file is damaged, cut short, or not compressed in the way its name says."),
                        {.file = path});
    return out;
}

} // namespace shufflescope
