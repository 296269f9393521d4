//! The window. It draws into a buffer, and hands keys and clicks to what it shows.

mod browser;
mod park;

use std::num::NonZeroU32;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant, SystemTime};

pub use browser::Browser;
pub use park::ParkShow;
use parkforge_stream::{Error, Result};
use winit::application::ApplicationHandler;
use winit::event::{ElementState, MouseButton, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{Key, NamedKey};
use winit::window::{Window, WindowId};

const FRAME: Duration = Duration::from_micros(16_667);
/// A press that moves less than this many pixels is a click.
const CLICK_PIXELS: i32 = 4;

/// What the user did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A letter, a sign or the space bar. The wheel gives `+` and `-`.
    Key(char),
    /// An arrow key, as a step right and down.
    Arrow([i32; 2]),
    /// The picture was dragged by so many pixels.
    Drag([i32; 2]),
    /// The pointer is at a pixel.
    Point([i32; 2]),
    /// A click at a pixel.
    Click([i32; 2]),
}

/// What a window shows.
pub trait Show {
    /// Reacts to the user.
    fn input(&mut self, input: Input);

    /// Lets time pass, and brings `pixels` (0x00RRGGBB, kept from the last call unless `size` changed) up to date.
    fn draw(&mut self, elapsed: Duration, size: [usize; 2], pixels: &mut [u32]) -> Result<()>;

    /// For the title bar.
    fn status(&mut self) -> String;

    /// Lines for the terminal since the last call.
    fn take_lines(&mut self) -> Vec<String>;

    /// Takes the file anew, as it has changed.
    fn reload(&mut self) -> Result<()>;
}

struct App<'a> {
    show: &'a mut dyn Show,
    file: Option<(PathBuf, Option<SystemTime>)>,
    print: &'a dyn Fn(&str),
    surface: Option<softbuffer::Surface<Rc<Window>, Rc<Window>>>,
    pixels: Vec<u32>,
    last: Instant,
    pointer: [i32; 2],
    /// Where the button went down.
    pressed: Option<[i32; 2]>,
    result: Result<()>,
}

fn modified(path: &std::path::Path) -> Option<SystemTime> {
    path.metadata().and_then(|found| found.modified()).ok()
}

/// Shows something until the window is closed. `file` is watched for changes.
pub fn run(show: &mut dyn Show, file: Option<PathBuf>, print: &dyn Fn(&str)) -> Result<()> {
    let events = EventLoop::new()
        .map_err(|_| Error::new("there is no display to open a window on; `parkforge render` draws to a file"))?;
    let file = file.map(|path| (path.clone(), modified(&path)));
    let mut app = App {
        show,
        file,
        print,
        surface: None,
        pixels: Vec::new(),
        last: Instant::now(),
        pointer: [0; 2],
        pressed: None,
        result: Ok(()),
    };
    events.run_app(&mut app).map_err(Error::new)?;
    app.result
}

impl App<'_> {
    fn redraw(&mut self) -> Result<()> {
        if let Some((path, seen)) = self.file.as_mut().filter(|(path, seen)| modified(path) != *seen) {
            *seen = modified(path);
            // A file that is half saved will change again.
            (self.print)(
                &self
                    .show
                    .reload()
                    .map_or_else(|error| format!("not reloaded: {error}"), |()| format!("reloaded {}", path.display())),
            );
        }
        let Some(surface) = &mut self.surface else { return Ok(()) };
        let size = surface.window().inner_size();
        // A minimised window has no size on Windows, and its park must run on.
        let [width, height] = [size.width, size.height].map(|side| NonZeroU32::new(side).unwrap_or(NonZeroU32::MIN));
        self.pixels.resize((width.get() * height.get()) as usize, 0);
        let elapsed = std::mem::replace(&mut self.last, Instant::now()).elapsed();
        self.show.draw(elapsed, [width, height].map(|side| side.get() as usize), &mut self.pixels)?;
        self.show.take_lines().iter().for_each(|line| (self.print)(line));
        surface.window().set_title(&format!("parkforge: {}", self.show.status()));
        surface.resize(width, height).map_err(Error::new)?;
        let mut buffer = surface.buffer_mut().map_err(Error::new)?;
        buffer.copy_from_slice(&self.pixels);
        buffer.present().map_err(Error::new)
    }

    fn stop_on(&mut self, result: Result<()>, events: &ActiveEventLoop) {
        if result.is_err() {
            self.result = result;
            events.exit();
        }
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let mut open = || {
            let attributes = Window::default_attributes()
                .with_title("parkforge")
                .with_inner_size(winit::dpi::PhysicalSize::new(1280, 800));
            let window = Rc::new(events.create_window(attributes).map_err(Error::new)?);
            let context = softbuffer::Context::new(window.clone()).map_err(Error::new)?;
            self.surface = Some(softbuffer::Surface::new(&context, window).map_err(Error::new)?);
            Ok(())
        };
        let result = open();
        self.stop_on(result, events);
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if self.last.elapsed() >= FRAME {
            let result = self.redraw();
            self.stop_on(result, events);
        }
        events.set_control_flow(ControlFlow::WaitUntil(self.last + FRAME));
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let input = match event {
            WindowEvent::CloseRequested => return events.exit(),
            WindowEvent::KeyboardInput { event, .. } if event.state == ElementState::Pressed => {
                match event.logical_key.as_ref() {
                    Key::Named(NamedKey::Escape) | Key::Character("q") => return events.exit(),
                    Key::Named(NamedKey::Space) => Input::Key(' '),
                    Key::Named(NamedKey::ArrowLeft) => Input::Arrow([-1, 0]),
                    Key::Named(NamedKey::ArrowRight) => Input::Arrow([1, 0]),
                    Key::Named(NamedKey::ArrowUp) => Input::Arrow([0, -1]),
                    Key::Named(NamedKey::ArrowDown) => Input::Arrow([0, 1]),
                    Key::Character(text) => Input::Key(text.chars().next().unwrap_or_default().to_ascii_lowercase()),
                    _ => return,
                }
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, lines), .. } => {
                Input::Key(if lines > 0.0 { '+' } else { '-' })
            }
            WindowEvent::CursorMoved { position, .. } => {
                let [x, y] = std::mem::replace(&mut self.pointer, [position.x as i32, position.y as i32]);
                if self.pressed.is_some() {
                    Input::Drag([self.pointer[0] - x, self.pointer[1] - y])
                } else {
                    Input::Point(self.pointer)
                }
            }
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => {
                match std::mem::replace(&mut self.pressed, state.is_pressed().then_some(self.pointer)) {
                    Some([x, y]) if (x - self.pointer[0]).abs() + (y - self.pointer[1]).abs() < CLICK_PIXELS => {
                        Input::Click(self.pointer)
                    }
                    _ => return,
                }
            }
            _ => return,
        };
        self.show.input(input);
    }
}
