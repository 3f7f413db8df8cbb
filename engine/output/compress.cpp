#include "engine/output/compress.h"

#include <bzlib.h>
#include <zlib.h>

#include <new>

namespace shufflescope {
namespace {

struct GzipPacker {
    GzipPacker() {
        if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY) != Z_OK)
            throw std::bad_alloc();
    }
    ~GzipPacker() { deflateEnd(&stream); }
    void take() { deflate(&stream, Z_NO_FLUSH); }
    bool finish() { return deflate(&stream, Z_FINISH) == Z_STREAM_END; }
    z_stream stream{};
};

struct Bzip2Packer {
    Bzip2Packer() {
        if (BZ2_bzCompressInit(&stream, 9, 0, 0) != BZ_OK)
            throw std::bad_alloc();
    }
    ~Bzip2Packer() { BZ2_bzCompressEnd(&stream); }
    void take() { BZ2_bzCompress(&stream, BZ_RUN); }
    bool finish() { return BZ2_bzCompress(&stream, BZ_FINISH) == BZ_STREAM_END; }
    bz_stream stream{};
};

template <class Packer>
void pack(const Producer& write, const Sink& packed) {
    constexpr unsigned piece = 1 << 18;
    Packer packer;
    auto& stream = packer.stream;
    std::string out(piece, '\0');
    const auto drain = [&](const auto& step) {
        stream.next_out = reinterpret_cast<decltype(stream.next_out)>(out.data());
        stream.avail_out = piece;
        step();
        packed({out.data(), piece - stream.avail_out});
    };
    write([&](std::string_view bytes) {
        while (!bytes.empty()) {
            const auto offered = static_cast<unsigned>(std::min<std::size_t>(bytes.size(), piece));
            stream.next_in = reinterpret_cast<decltype(stream.next_in)>(const_cast<char*>(bytes.data()));
            stream.avail_in = offered;
            drain([&] { packer.take(); });
            bytes.remove_prefix(offered - stream.avail_in);
        }
    });
    for (bool ended = false; !ended;)
        drain([&] { ended = packer.finish(); });
}

} // namespace

void compress(const QString& path, const Producer& write, const Sink& packed) {
    if (path.endsWith(".gz", Qt::CaseInsensitive))
        pack<GzipPacker>(write, packed);
    else
        pack<Bzip2Packer>(write, packed);
}

} // namespace shufflescope
