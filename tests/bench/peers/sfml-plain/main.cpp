// The physical limit: a C++ loop that can play this one scene and nothing else, drawn with plain SFML 2.
#include <SFML/Graphics.hpp>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace {

struct Pose {
    float x, y, angle, alpha;
};
struct Mover {
    int index;
    float x0, y0, angle0, elapsed, duration, base, sign;
};

std::vector<Pose> poses;
std::vector<Mover> movers;
std::vector<bool> started;

void start(int i) {
    started[i] = true;
    movers.push_back({i, poses[i].x, poses[i].y, 0, 0, float(300 + i * 7 % 400), 0, 1});
}

[[gnu::noinline]] void tick() {
    for (Mover& m : movers) {
        m.elapsed += 10;
        if (m.elapsed >= m.duration) {
            m.elapsed -= m.duration;
            m.base = 1 - m.base;
            m.sign = -m.sign;
            m.angle0 = m.angle0 < 270 ? m.angle0 + 90 : 0;
        }
        const float p = m.elapsed / m.duration, q = m.base + m.sign * p;
        poses[m.index] = {m.x0 + 40 * q, m.y0 + 20 * q, m.angle0 + 90 * p, 1 - 0.5f * q};
    }
}

void click(float x, float y) {
    for (int i = int(poses.size()); i-- > 0;)
        if (!started[i] && sf::FloatRect(poses[i].x, poses[i].y, 32, 32).contains(x, y))
            return start(i);
}

sf::IntRect cell(std::size_t i) {
    return {int(i % 4 * 32), int(i / 4 % 4 * 32), 32, 32};
}
sf::Color tint(const Pose& p) {
    return {255, 255, 255, sf::Uint8(p.alpha * 255)};
}

void fill(sf::VertexArray& quads) {
    for (std::size_t i = 0; i < poses.size(); ++i) {
        const Pose& p = poses[i];
        const float a = p.angle * 0.01745329f, c = 16 * std::cos(a), s = 16 * std::sin(a);
        const float x = p.x + 16, y = p.y + 16, u = cell(i).left, v = cell(i).top;
        quads[4 * i + 0] = {{x - c + s, y - s - c}, tint(p), {u, v}};
        quads[4 * i + 1] = {{x + c + s, y + s - c}, tint(p), {u + 32, v}};
        quads[4 * i + 2] = {{x + c - s, y + s + c}, tint(p), {u + 32, v + 32}};
        quads[4 * i + 3] = {{x - c - s, y - s + c}, tint(p), {u, v + 32}};
    }
}

double now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}
std::string text(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}
int setting(const char* name) {
    return std::atoi(text(name).c_str());
}

template <class Step>
void measure(Step step) {
    for (int i = setting("WARMUP"); i > 0; --i)
        step();
    const int least = setting("MIN_STEPS"), most = setting("MAX_STEPS"), limit = setting("SECONDS_LIMIT");
    int steps = 0;
    const double began = now();
    do {
        for (int i = 0; i < 10; ++i)
            step();
        steps += 10;
    } while (steps < most && (steps < least || now() - began < limit));
    const double seconds = now() - began;
    double sum = 0;
    for (const Pose& p : poses)
        sum += p.x;
    std::printf("result %d %.9f %.3f\n", steps, seconds, sum);
}

} // namespace

int main() {
    const std::string workload = text("WORKLOAD"), variant = text("VARIANT");
    const int n = setting("N");
    started.resize(n);
    for (int i = 0; i < n; ++i) {
        poses.push_back({float(i * 37 % 1200), float(i * 91 % 640), 0, 1});
        if (workload != "idle" || i % 100 == 0)
            start(i);
    }
    if (workload == "tick" || workload == "idle") {
        measure(tick);
        return 0;
    }

    sf::RenderWindow window({1280, 720}, "sfml-plain"); // vsync is off by default
    window.setPosition({0, 0});
    sf::Texture sheet, background;
    if (!sheet.loadFromFile("sheet.png"))
        return 1;
    sheet.setSmooth(true);
    const bool backdrop = variant == "background";
    if (backdrop) {
        sf::Image image;
        image.create(1280, 720, {30, 60, 90});
        background.loadFromImage(image);
    }
    sf::VertexArray quads(sf::Quads, backdrop ? 4 * n : 0);
    sf::RenderStates states(&sheet);
    std::vector<sf::Sprite> sprites;
    for (int i = 0; i < n && !backdrop; ++i)
        sprites.emplace_back(sheet, cell(i)).setOrigin(16, 16);

    const auto frame = [&] {
        for (sf::Event event; window.pollEvent(event);) {
            if (event.type == sf::Event::MouseButtonPressed)
                click(event.mouseButton.x, event.mouseButton.y);
        }
        tick();
        if (backdrop)
            fill(quads);
        window.clear();
        if (backdrop)
            window.draw(sf::Sprite(background), sf::BlendNone);
        if (backdrop)
            window.draw(quads, states);
        for (std::size_t i = 0; i < sprites.size(); ++i) {
            sprites[i].setPosition(poses[i].x + 16, poses[i].y + 16);
            sprites[i].setRotation(poses[i].angle);
            sprites[i].setColor(tint(poses[i]));
            window.draw(sprites[i]);
        }
        window.display();
    };
    if (workload == "frame") {
        measure(frame);
        return 0;
    }
    frame();
}
