"""What is added to the firmware, to tell on spare pins and the serial port what no other pin shows."""

COLLECT_PIN, SAVING_PIN, ASKED_PIN, WEIGH_PIN, NEXT_GAME_PIN = 18, 19, 20, 21, 22

# The firmware's own main.py, after lines that let a spare pin load the probe once the start has been timed.
MAIN = f"""\
from machine import Pin
def probe(_):
    exec(open("probe.py").read(), {{}})
    print("probe", 0)
Pin({WEIGH_PIN}, Pin.IN, Pin.PULL_DOWN).irq(probe, Pin.IRQ_RISING)
from spinlight.power_up import main
main()
"""

# No pin shows the heap, a save, or which kind of press is wanted. The probe prints only once a prompt is open.
SOURCE = f"""\
import gc, os
from machine import Pin
from spinlight import watch
from spinlight.console import Console
from spinlight.store import files

asked, saving = Pin({ASKED_PIN}, Pin.OUT), Pin({SAVING_PIN}, Pin.OUT)

def arm(console, frame, arm=Console.arm):
    arm(console, frame); asked(1)

def rewrite(path, parts, rewrite=files.rewrite):
    saving(1); done = rewrite(path, parts); saving(0)
    return done

def prompted(kind):
    watch.prompt = kind
    if kind:
        print(kind, 0 if kind == "spin" else gc.mem_free())
    else:
        asked(0)

def collect(_):
    gc.collect(); print("free", gc.mem_free())

def next_game(_):
    name = min(os.listdir("games"))
    os.rename("games/" + name, "saves/" + name[3:])
    print("moved", 0)

Console.arm, files.rewrite, watch.prompted = arm, rewrite, prompted
Pin({WEIGH_PIN}).irq(lambda _: print("used", gc.mem_alloc()), Pin.IRQ_RISING)
Pin({COLLECT_PIN}, Pin.IN, Pin.PULL_DOWN).irq(collect, Pin.IRQ_RISING)
Pin({NEXT_GAME_PIN}, Pin.IN, Pin.PULL_DOWN).irq(next_game, Pin.IRQ_RISING)
"""
